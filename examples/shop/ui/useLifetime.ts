import { useLayoutEffect, useRef } from 'react'

/** Returns the function that gives a signal, which aborts when the component leaves. */
export function useLifetime(): () => AbortSignal {
  const controller = useRef<AbortController>(null)
  useLayoutEffect(() => {
    const current = (controller.current = new AbortController())
    return () => current.abort()
  }, [])
  return () => controller.current!.signal
}
