import { createState, IDLE } from '../tool/state.js'
import type { Tool, ToolSettings } from '../tool/types.js'
import type { LazyEntry } from './entry.js'

/** The store that `create` makes, or else one that hands over to it once the rest has loaded. */
export function createLazyStore<Options extends ToolSettings, Rest>(
  entry: LazyEntry<Rest>,
  options: Options,
  create: (rest: Rest, options: Options) => Tool<Options>,
): Tool<Options> {
  if (entry.rest) return create(entry.rest, options)

  const [state, setState] = createState(IDLE)
  let tool: Tool<Options> | undefined
  /** Which of the two was called last. */
  let turn: 'start' | 'stop' | undefined

  function adopt(rest: Rest) {
    tool = create(rest, options)
    tool.subscribe(setState)
    setState(IDLE)
    if (turn) tool[turn]()
    return tool.call
  }
  const standIn = entry.standIn(() => options, adopt, setState)

  const take = (next: 'start' | 'stop') => () => {
    if (turn === next) return
    turn = next
    const current = tool ?? standIn
    current[next]()
  }

  return {
    ...state,
    call: standIn.call,
    update(next) {
      const hasMoved = next.document !== options.document
      options = next
      if (tool) tool.update(next)
      else if (hasMoved && turn === 'start') standIn.start()
    },
    start: take('start'),
    stop: take('stop'),
    [Symbol.dispose]: take('stop'),
  }
}
