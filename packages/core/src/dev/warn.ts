const said = new Set<string>()

export function warnOnce(message: string, topic = message): void {
  if (said.has(topic)) return
  said.add(topic)
  console.warn(`[webmcp] ${message}`)
}

export function checkLength(subject: string, text: unknown, limit: number) {
  if (typeof text !== 'string' || text.length <= limit) return
  warnOnce(`${subject} has ${text.length} characters. Chrome recommends at most ${limit}.`, subject)
}
