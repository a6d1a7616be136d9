import { expect, test } from 'vitest'
import { maskAddress } from '../src/dom/address.js'

const RANDOM = '9c0e4f1a7b2d4e6f8a1b3c5d'

test.for([
  [
    '/reset?token=a&page=2#access_token=b&type=x',
    '/reset?token=***&page=2#access_token=***&type=x',
  ],
  ['/#/login?otp=123456', '/#/login?otp=***'],
  [`/back?code=a&state=${RANDOM}`, '/back?code=***&state=***'],
  ['/f?X-Amz-Signature=a&apiKey=b&oobCode=c', '/f?X-Amz-Signature=***&apiKey=***&oobCode=***'],
  ['/in?user%5Bpassword%5D=a', '/in?user%5Bpassword%5D=***'],
  ['/in?next=%2Freset%3Ftoken%3Da', '/in?next=%2Freset%3Ftoken%3D***'],
  ['/in?next=/reset?token=a', '/in?next=/reset?token=***'],
  [`/accounts/reset/MQ/${RANDOM}/`, '/accounts/reset/MQ/***/'],
  ['/cart;jsessionid=a', '/cart;jsessionid=***'],
  ['/open/eyJhbGc.eyJzdWIi.c2ln', '/open/***'],
  ['https://ada:pw@example.com/a', 'https://***@example.com/a'],
])('%s is masked', ([address, masked]) => {
  expect(maskAddress(address)).toBe(masked)
})

test.for([
  `/orders/${RANDOM}?q=a+b%20c&page=2#lines`,
  '/list?sort_key=name&country_code=NO&state=open&author=ada&design=1&ticket=42',
  '/search?q=100%&empty=&flag',
])('%s stays as it is', (address) => {
  expect(maskAddress(address)).toBe(address)
})
