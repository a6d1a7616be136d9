// The paths of the `omit` option. `rows.cost` stands for `rows.0.cost` and `rows[1][cost]` too.

const stepsIn = (name: string): string[] => name.match(/[^.[\]]+/g) ?? []

/** How many steps of `omitted` the path `name` has, or -1 if the two part ways. */
function stepsShared(name: string, omitted: string[]): number {
  let at = 0
  for (const step of stepsIn(name.trim())) {
    if (at === omitted.length) break
    if (step === omitted[at]) at++
    else if (!at || !/^\d+$/.test(step) || /^\d+$/.test(omitted[at]!)) return -1
  }
  return at
}

/** The field is at one of the paths, or lies inside it. */
export const isOmitted = (name: string, omit: readonly string[]): boolean =>
  omit.map(stepsIn).some((steps) => steps.length && stepsShared(name, steps) === steps.length)

/** `omitted` lies inside the object at `name`. */
export const holdsOmitted = (name: string, omitted: string): boolean =>
  stepsShared(name, stepsIn(omitted)) > 0
