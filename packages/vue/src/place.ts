import type { Scope } from '@webmcp/core'
import {
  getCurrentScope,
  inject,
  ssrContextKey,
  watchEffect,
  type EffectScope,
  type InjectionKey,
} from 'vue'
import { warnOfNoScope } from './advice.js'
import { currentComponent, ownsCurrentScope, type Instance } from './component.js'

export const SCOPE: InjectionKey<Scope> = /* @__PURE__ */ Symbol()

/** Where a composable was called. The lazy entry keeps it until the rest has loaded. */
export interface Place {
  effectScope: EffectScope | undefined
  instance: Instance | undefined
  /** The instance, if its lifetime is the composable's, which it is not in a Pinia store. */
  owner: Instance | undefined
  scope: Scope | undefined
  isOnServer: boolean
  /** A `watchEffect` that runs in the component's turn. */
  watch(effect: () => void): () => void
}

export function findPlace(): Place {
  const effectScope = getCurrentScope()
  const instance = currentComponent()
  const owner = instance && ownsCurrentScope(instance) ? instance : undefined
  if (!effectScope) warnOfNoScope()
  return {
    effectScope,
    instance,
    owner,
    scope: owner && inject(SCOPE, undefined),
    isOnServer: !!(owner && inject(ssrContextKey, null)),
    watch: watchEffect,
  }
}
