from django.contrib import admin

from .models import Product, Variant


class VariantInline(admin.TabularInline):
    model = Variant
    extra = 1


@admin.register(Product)
class ProductAdmin(admin.ModelAdmin):
    search_fields = ['name']
    list_display = ['name', 'stock']
    list_editable = ['stock']
    filter_horizontal = ['tags']
    inlines = [VariantInline]
