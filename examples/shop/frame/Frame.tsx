import { useIsFetching } from '@tanstack/react-query'
import { useWebMCPPending, WebMCPScope } from '@webmcp/react'
import { useEffect, useRef } from 'react'
import { Link, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router'
import { Notices } from '../ui/Notices'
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

  // The link that led here has left, and taken the keyboard's focus with it.
  const main = useRef<HTMLElement>(null)
  const { pathname } = useLocation()
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true })
  }, [pathname])

  return (
    <WebMCPScope middleware={[showActivity]}>
      <NavigationTools />
      <header className="top" data-loading={isLoading}>
        <Link to="/" className="brand">
          Plant shop
        </Link>
        <a href="/">All examples</a>
      </header>
      <Notices />
      <div className="columns">
        <main ref={main} tabIndex={-1}>
          <Outlet />
        </main>
        <aside aria-label="The demo">
          <Activity deeds={deeds} />
          <ServerConditions />
        </aside>
      </div>
      <Questions />
      <ScrollRestoration />
    </WebMCPScope>
  )
}
