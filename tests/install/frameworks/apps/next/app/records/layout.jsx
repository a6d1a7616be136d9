import { Opener } from '../../routing/opener.jsx'

export const dynamic = 'force-dynamic'

export default function Layout({ children }) {
  return (
    <>
      <Opener place="layout" />
      {children}
    </>
  )
}
