// Which form has each name. The earliest keeps it, since a form never shadows another.

/** For each document and name, the listeners of the forms that want it, oldest first. */
const queues = new WeakMap<Document, Map<string, Set<() => void>>>()

export function nameTaken(name: string): Error {
  return new Error(
    `The tool name "${name}" is already taken by another tool. Rename one of them; this form registers once the name is free.`,
  )
}

export interface Place {
  isFirst(): boolean
  leave(): void
}

/** Joins the queue for a name. `onTurn` runs when the forms ahead have left. */
export function queueFor(document: Document, name: string, onTurn: () => void): Place {
  const names = queues.get(document) ?? new Map<string, Set<() => void>>()
  const queue = (names.get(name) ?? new Set<() => void>()).add(onTurn)
  queues.set(document, names.set(name, queue))
  const first = () => queue.values().next().value

  return {
    isFirst: () => first() === onTurn,
    leave() {
      const wasFirst = first() === onTurn
      queue.delete(onTurn)
      if (!queue.size) names.delete(name)
      else if (wasFirst) first()!()
    },
  }
}
