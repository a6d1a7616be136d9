import { WebMCPScope } from '@webmcp/react'
import type { ReactNode } from 'react'

export function TabPanel({ isActive, children }: { isActive: boolean; children: ReactNode }) {
  return (
    <div role="tabpanel" hidden={!isActive}>
      <WebMCPScope enabled={isActive}>{children}</WebMCPScope>
    </div>
  )
}
