/** One of a tool's schemas. */
export interface ToolSchema {
  side: 'input' | 'output'
  /** As the app gave it. */
  written: object
  /** As it is published. */
  json: object
}
