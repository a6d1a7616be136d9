import { useWebMCP } from '@webmcp/vue'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { ADD } from '../tools.js'

export const useCart = defineStore('cart', () => {
  const count = ref(0)
  useWebMCP({ ...ADD, execute: ({ quantity }) => (count.value += quantity) })
  return { count }
})
