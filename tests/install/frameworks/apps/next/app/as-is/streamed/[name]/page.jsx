import { redirect } from 'next/navigation'

export default async function Page({ params }) {
  await params
  await new Promise((resolve) => setTimeout(resolve, 600))
  redirect('/as-is/login')
}
