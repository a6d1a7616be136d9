import { useIsFetching } from '@tanstack/react-query'
import { useWebMCPPending, WebMCPScope } from '@webmcp/react'
import { Link, Outlet, useNavigation } from 'react-router'
import { Questions } from '../ui/Questions'
import { Activity, useActivity } from './Activity'
import { NavigationTools } from './NavigationTools'
import { ServerConditions } from './ServerConditions'

export function Frame() {
  const { deeds, showActivity } = useActivity()

  // An agent's answer waits until the page has loaded, and with it the tools that it brings.
  const isNavigating = useNavigation().state !== 'idle'
  const isLoading = useIsFetching() > 0 || isNavigating
  useWebMCPPending(isLoading)

  return (
    <WebMCPScope middleware={[showActivity]}>
      <NavigationTools />
      <header className="top" data-loading={isLoading}>
        <Link to="/" className="brand">
          Plant shop
        </Link>
        <a href="/">All examples</a>
      </header>
      <div className="columns">
        <main>
          <Outlet />
        </main>
        <aside>
          <Activity deeds={deeds} />
          <ServerConditions />
        </aside>
      </div>
      <Questions />
    </WebMCPScope>
  )
}
