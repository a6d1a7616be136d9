// Keeps what `read_page` gives within a size that a model can take, and names what it leaves out.

/** Of the JSON. One context of the largest size that is allowed still fits. */
const MAX_CHARACTERS = 120_000
/** Past this the names themselves would fill the answer. */
const MAX_NAMED = 100
/** Kept free for the names and the note. */
const RESERVE = 10_000

type Entries = Record<string, unknown>

interface Page {
  context?: Entries | undefined
  forms?: Entries | undefined
}

function partsOf(path: string, holder: Entries = {}) {
  return Object.entries(holder).map(([key, value]) => ({
    name: `${path}.${key}`,
    size: JSON.stringify({ [key]: value }).length - 1,
    remove: () => delete holder[key],
  }))
}

/**
 * Takes the largest contexts and fields out of `page`. A value is left out whole and never cut: an
 * agent that wrote a cut text back would destroy the rest of it.
 */
export function fitPage<Given extends Page>(page: Given): object {
  let size = JSON.stringify(page).length
  if (size <= MAX_CHARACTERS) return page

  const fields = Object.entries(page.forms ?? {}).flatMap(([name, form]) =>
    partsOf(`forms.${name}.values`, (form as { values?: Entries }).values),
  )
  const parts = [...partsOf('context', page.context), ...fields].sort((a, b) => b.size - a.size)
  const omitted: string[] = []
  for (const part of parts) {
    if (size <= MAX_CHARACTERS - RESERVE) break
    part.remove()
    size -= part.size
    omitted.push(part.name)
  }
  const more = omitted.length - MAX_NAMED
  return {
    ...page,
    omitted: more > 0 ? [...omitted.slice(0, MAX_NAMED), `and ${more} more`] : omitted,
    note: `The page has more than the limit of ${MAX_CHARACTERS} characters, so its largest parts are omitted.`,
  }
}
