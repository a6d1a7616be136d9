import type { InspectedCall } from '@webmcp/core/inspect'

/** A result may hold a part of a value, such as the last four digits of a card. */
const PIECE_LENGTH = 4

function piecesOf(value: string): string[] {
  const text = value.trim().toLowerCase()
  const count = text ? Math.max(text.length - PIECE_LENGTH + 1, 1) : 0
  return Array.from({ length: count }, (_, at) => text.slice(at, at + PIECE_LENGTH))
}

/** Leaves out the result of a person's submit if it repeats any of what they typed. */
export function withoutTypedText(result: string, { args, source }: InspectedCall): string {
  if (source !== 'person') return result
  const data = args as FormData
  const typed: string[] = []
  data.forEach((value) => {
    const text = typeof value === 'string' ? value : value.name
    // A result that is JSON has it escaped.
    typed.push(text, JSON.stringify(text).slice(1, -1))
  })
  const shown = result.toLowerCase()
  const isRepeated = typed.flatMap(piecesOf).some((piece) => shown.includes(piece))
  return isRepeated ? '(not shown, since it repeats what the person typed)' : result
}
