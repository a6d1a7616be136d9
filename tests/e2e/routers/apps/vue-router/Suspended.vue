<template>
  <RouterView v-slot="{ Component, route }">
    <Suspense v-if="Component">
      <component :is="Component" :key="route.path" />
    </Suspense>
  </RouterView>
</template>
