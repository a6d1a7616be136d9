/** How a fill gives the page time. `LiveForm` has these. */
export interface Waits {
  /** Until the framework has rendered. */
  settle(): Promise<void>
  /** For a while, until `isThere`. Resolves to whether the page got there. */
  until: (isThere: () => unknown) => Promise<boolean>
}
