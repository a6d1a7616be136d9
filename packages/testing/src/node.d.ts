// All that this package takes from Node, whose own types would leak into the browser's code.
declare module 'node:worker_threads' {
  export class MessageChannel {
    port1: MessagePort & { unref(): void }
    port2: MessagePort & { unref(): void }
  }
}
