import type { Summary } from '../data/model'

export function Status({ order }: { order: Summary }) {
  return (
    <span className="badges">
      {order.isUrgent && <span className="badge urgent">urgent</span>}
      <span className={`badge ${order.status}`}>{order.status}</span>
    </span>
  )
}
