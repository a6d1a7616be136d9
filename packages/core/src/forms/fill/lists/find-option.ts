// Finds the option that an agent means, by looking, searching and scrolling as a person would.
import { isEditable } from '../../controls/combobox.js'
import type { Option } from '../../controls/options.js'
import type { Control } from '../../controls/types.js'
import { Mismatch } from '../mismatch.js'
import type { Waits } from '../waits.js'
import type { OpenList } from './open-list.js'

export const toPlain = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase()

/** The first of these that any option meets decides. */
const WAYS_TO_MEAN = [
  ({ value }: Option, text: string) => value === text,
  ({ label }: Option, text: string) => label === text,
  ({ element }: Option, text: string) => element.dataset.value === text,
  ({ label }: Option, text: string) => toPlain(label) === toPlain(text),
]

function meantAmong(options: Option[], text: string): Option | undefined {
  for (const isMeant of WAYS_TO_MEAN) {
    const [option, second] = options.filter((one) => isMeant(one, text))
    if (second) throw new Mismatch(`has several options that read ${JSON.stringify(second.label)}.`)
    if (option) return option
  }
}

export async function findOption(
  control: Control,
  list: OpenList,
  text: string,
  waits: Waits,
): Promise<Option | undefined> {
  await list.open()
  const look = () => meantAmong(list.options(), text)
  if (look()) return look()

  if (isEditable(control)) await list.search(text)
  else {
    // Options may be on their way.
    await waits.until(() => list.options().length)
    for await (const _ of list.screens()) if (look()) break
  }
  await waits.until(look)
  return look()
}
