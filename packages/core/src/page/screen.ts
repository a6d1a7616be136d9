// Where `followScreen()` plugs in. An app that does not call it ships none of the rule.
import type { HeldBack, Placement } from '../types/scope.js'
import { keep } from './keep.js'

/** A tool or a modal scope, as the screen's follower sees it. */
export interface Placed {
  readonly options: Placement
  readonly ownElement?: Element | undefined
  /** Looks afresh at whether it is offered, or is modal. */
  sync(): void
}

export interface Screen {
  /** Why it is held back now. `modal` is what the modal scopes say. */
  judge(options: Placement, ownElement?: Element, modal?: 'modal'): HeldBack | undefined
  /** Refuses an agent's call to what is out of reach. `signal` is that of a call about to execute. */
  admit(tool: Pick<Placed, 'options' | 'ownElement'>, signal?: AbortSignal): void
  /** Makes the tools agree with the screen at once, ahead of the observer. */
  refresh(): void
  /** Resolves once no dialog or pane is fading, and the tools agree with the screen. */
  settle(): Promise<void>
  /** The app is about to ask the person about the call that has `signal`. */
  onQuestion(signal: AbortSignal, message: string): void
}

export type FindScreen = () => Screen | undefined

/** One for each call of `followScreen`, from a main or a lazy entry, that has not been stopped. */
const finders = /* @__PURE__ */ new Set<FindScreen>()
const scopes = /* @__PURE__ */ new Set<Placed>()

/** Missing without `followScreen()`, and for as long as nothing could call a tool. */
export function followedScreen(): Screen | undefined {
  const [oldest] = finders
  return oldest?.()
}

/** Returns the function that removes it. */
export function addScreenFinder(find: FindScreen): () => void {
  return keep(finders, find)
}

export function hasScreenFinders(): boolean {
  return finders.size > 0
}

/** Such a scope is modal whenever its element is on screen. */
export function setModalScope(scope: Placed, isModal: boolean): void {
  if (isModal) scopes.add(scope)
  else scopes.delete(scope)
}

export function modalScopes(): ReadonlySet<Placed> {
  return scopes
}
