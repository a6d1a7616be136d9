// What this page has answered to the agent's call that led to it.

export interface Arrival {
  /** The name of the tool whose call led here. */
  tool: string
  isError: boolean
  /** One sentence on how the call ended. */
  verdict: string
  page: {
    url: string
    title: string
    status: number | undefined
    messages: string[]
    errors: Record<string, string>
    /** The fields that were sent with another value than the agent gave or saw. */
    changedBeforeSubmit: string[] | undefined
  }
}

let arrival: Arrival | undefined

/** Missing if no call led to this page, and once the answer is out of date. */
export function arrivalAnswer(): Arrival | undefined {
  return arrival
}

export function setArrivalAnswer(answer: Arrival | undefined): void {
  arrival = answer
}
