export { default } from '../records/page.jsx'
