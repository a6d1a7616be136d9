import { Opener } from '../../routing/opener.jsx'

export default function Records() {
  return (
    <h1>
      Records
      <Opener place="page" />
    </h1>
  )
}
