declare module "*.css";

/** The style and the script of a published page. */
declare module "virtual:player" {
  const html: string;
  export default html;
}
