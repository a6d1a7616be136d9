import { BaseStore } from '../tool/state.js'
import type { CallTool } from '../types/call.js'
import type { Store, ToolState } from '../types/store.js'
import type { AnyToolOptions } from '../types/tool.js'
import type { LazyEntry, StandIn } from './entry.js'

/** The one stand-in of every lazy entry: a store that hands over to the real one once that has loaded. */
export class LazyStore<
  Options extends AnyToolOptions,
  State extends ToolState,
  Rest,
> extends BaseStore<Options, State> {
  readonly standIn: StandIn
  private real: Store<Options, State> | undefined
  /** Which of the two was called last. */
  private turn: 'start' | 'stop' | undefined

  constructor(
    idle: State,
    private options: Options,
    entry: LazyEntry<Rest>,
    create: (rest: Rest, options: Options) => Store<Options, State> & { call: CallTool },
  ) {
    super(idle)
    const adopt = (rest: Rest) => {
      const real = (this.real = create(rest, this.options))
      real.subscribe((state) => this.setState(state))
      this.setState(idle)
      if (this.turn) real[this.turn]()
      return real.call
    }
    const onFailure = (state: ToolState) => this.setState(state as State)
    this.standIn = entry.standIn(() => this.options, adopt, onFailure)
  }

  update(options: Options): void {
    const hasMoved = options.document !== this.options.document
    this.options = options
    if (this.real) return this.real.update(options)
    if (hasMoved && this.turn === 'start') this.standIn.start()
    this.standIn.update()
  }

  start(): void {
    this.take('start')
  }

  stop(): void {
    this.take('stop')
  }

  private take(turn: 'start' | 'stop') {
    if (this.turn === turn) return
    this.turn = turn
    const current = this.real ?? this.standIn
    current[turn]()
  }
}
