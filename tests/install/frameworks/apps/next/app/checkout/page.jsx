import Link from 'next/link'
import { Payment } from './payment.jsx'

export default function Checkout() {
  return (
    <main>
      <Payment />
      <Link href="/">Shop</Link>
    </main>
  )
}
