// seedrandom's index pulls in seven generators and Node's crypto, and this single one has no published types.
declare module "seedrandom/lib/alea.js" {
  interface State {
    readonly c: number;
    readonly s0: number;
    readonly s1: number;
    readonly s2: number;
  }
  export default function alea(seed: string, options: { state: true | State }): { (): number; state(): State };
}
