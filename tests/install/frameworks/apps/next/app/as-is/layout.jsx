import { Agents } from './agents.jsx'
import { Nav } from './nav.jsx'

export default function Layout({ children }) {
  return (
    <>
      <Agents />
      <Nav />
      {children}
    </>
  )
}
