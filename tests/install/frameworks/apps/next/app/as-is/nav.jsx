'use client'

import Link from 'next/link'

const block = (event) => event.preventDefault()

export function Nav() {
  return (
    <nav>
      {['plain', 'guarded', 'blocked', 'missing', 'slow'].map((name) => (
        <Link key={name} href={`/as-is/${name}`} onNavigate={name === 'blocked' ? block : null}>
          {name}
        </Link>
      ))}
      <Link href="/as-is/streamed/guarded">streamed guard</Link>
    </nav>
  )
}
