// The apps bundle these worlds as text.
declare module "*?raw" {
  const text: string;
  export default text;
}
