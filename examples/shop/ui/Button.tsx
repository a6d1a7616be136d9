import type { ComponentProps, MouseEvent } from 'react'

const ignore = (event: MouseEvent) => event.preventDefault()

/** A button that keeps the keyboard's focus while it is disabled, which the browser's own drops. */
export function Button({ disabled, onClick, ...props }: ComponentProps<'button'>) {
  return <button {...props} aria-disabled={disabled} onClick={disabled ? ignore : onClick} />
}
