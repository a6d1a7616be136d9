export { default } from '../../records/[id]/page.jsx'
