import { notFound, redirect } from 'next/navigation'
import { beSlow } from '../../../nicknames.js'

export default async function Page({ params }) {
  const { name } = await params
  if (name === 'guarded') redirect('/as-is/login')
  if (name === 'missing') notFound()
  if (name === 'slow') await beSlow()
  return <h1>{name}</h1>
}
