import * as Radix from '@radix-ui/react-dialog'
import { useState, type MouseEvent, type ReactNode } from 'react'

interface Props {
  title: string
  description: string
  onClose: () => void
  children: ReactNode
}

/** The second half of a double click was meant for whatever was here before. */
function ignoreSecondClick(event: MouseEvent) {
  if (event.detail < 2) return
  event.preventDefault()
  event.stopPropagation()
}

export function Dialog({ title, description, onClose, children }: Props) {
  // Radix gives the focus back only to a trigger of its own.
  const [opener] = useState(document.activeElement as HTMLElement)

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay">
          <Radix.Content
            className="dialog card"
            onClickCapture={ignoreSecondClick}
            // A stray touch must not throw away what was typed.
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => opener.focus()}
          >
            <Radix.Title>{title}</Radix.Title>
            <Radix.Description className="muted">{description}</Radix.Description>
            {children}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}
