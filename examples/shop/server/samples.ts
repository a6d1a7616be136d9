import type { NewOrder } from '../data/model.ts'
import { createShop, type Shop } from './shop.ts'

const ORDERS: NewOrder[] = [
  { customer: 'Harbour Café', address: '2 Quay Street, Easton', product: 'Monstera', quantity: 3 },
  { customer: 'Old Mill Hotel', address: 'Mill Lane, Weir', product: 'Olive tree', quantity: 12 },
  { customer: 'Corner Books', address: '41 High Street, Weir', product: 'Clay pot', quantity: 8 },
  { customer: 'North Dental', address: '7 Park Row, Easton', product: 'Boston fern', quantity: 4 },
  { customer: 'Studio Nine', address: '9 Canal Walk, Lock End', product: 'Monstera', quantity: 14 },
  { customer: 'Harbour Café', address: '2 Quay Street, Easton', product: 'Clay pot', quantity: 6 },
]

/** A shop with orders 1001 to 1006, some of them under way. */
export function createSampleShop(): Shop {
  const shop = createShop()
  ORDERS.forEach(shop.create)
  for (const id of [1001, 1002, 1004]) shop.change(id, { action: 'pay' })
  shop.change(1001, { action: 'ship', carrier: 'courier' })
  shop.change(1002, { action: 'note', text: 'The loading bay closes at four.' })
  return shop
}
