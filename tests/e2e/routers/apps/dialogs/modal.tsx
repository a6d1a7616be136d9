import * as Dialog from '@radix-ui/react-dialog'
import { WebMCPScope } from '@webmcp/react'

export function Modal({ title, children, ...props }: Dialog.DialogProps & { title: string }) {
  return (
    <Dialog.Root {...props}>
      <Dialog.Portal>
        <Dialog.Content aria-describedby={undefined}>
          <Dialog.Title>{title}</Dialog.Title>
          <WebMCPScope modal enabled={props.open}>
            {children}
          </WebMCPScope>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}
