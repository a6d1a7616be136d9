import * as Radix from '@radix-ui/react-dialog'
import { WebMCPScope } from '@webmcp/react'
import type { ReactNode } from 'react'

interface Props {
  title: string
  description: string
  onClose: () => void
  children: ReactNode
}

/** What a person cannot reach behind the dialog, an agent cannot either. */
export function Dialog({ title, description, onClose, children }: Props) {
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay">
          <Radix.Content className="dialog card">
            <Radix.Title>{title}</Radix.Title>
            <Radix.Description className="muted">{description}</Radix.Description>
            <WebMCPScope modal>{children}</WebMCPScope>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}
