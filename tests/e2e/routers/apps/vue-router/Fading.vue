<template>
  <RouterView v-slot="{ Component, route }">
    <Transition mode="out-in">
      <component :is="Component" :key="route.path" />
    </Transition>
  </RouterView>
</template>
