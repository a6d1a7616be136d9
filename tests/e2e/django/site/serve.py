"""Serves Django's admin with a new database: serve.py PORT FOLDER [SDK_FOLDER].

Only with SDK_FOLDER does the site use templates/admin/base_site.html, which is all that it adds for agents.
"""
import sys
from pathlib import Path

import django
from django.conf import settings

port, folder, *sdk = sys.argv[1:]
posts = []


def record_posts(get_response):
    def middleware(request):
        if request.method == 'POST':
            posts.append(request.body.decode())
        return get_response(request)

    return middleware


settings.configure(
    DEBUG=True,
    SECRET_KEY='only for tests',
    ROOT_URLCONF=__name__,
    DEFAULT_AUTO_FIELD='django.db.models.AutoField',
    DATABASES={'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': f'{folder}/site.db'}},
    PASSWORD_HASHERS=['django.contrib.auth.hashers.MD5PasswordHasher'],
    STATIC_URL='/static/',
    STATICFILES_DIRS=[('webmcp', path) for path in sdk],
    INSTALLED_APPS=[
        'stock',
        *(f'django.contrib.{name}' for name in 'admin auth contenttypes sessions messages staticfiles'.split()),
    ],
    MIDDLEWARE=[
        f'{__name__}.record_posts',
        'django.contrib.sessions.middleware.SessionMiddleware',
        'django.middleware.csrf.CsrfViewMiddleware',
        'django.contrib.auth.middleware.AuthenticationMiddleware',
        'django.contrib.messages.middleware.MessageMiddleware',
    ],
    TEMPLATES=[{
        'BACKEND': 'django.template.backends.django.DjangoTemplates',
        'DIRS': [Path(__file__).parent / 'templates'] if sdk else [],
        'APP_DIRS': True,
        'OPTIONS': {'context_processors': [
            'django.template.context_processors.request',
            'django.contrib.auth.context_processors.auth',
            'django.contrib.messages.context_processors.messages',
        ]},
    }],
)
django.setup()

from django.contrib import admin
from django.contrib.auth.models import User
from django.core.management import call_command
from django.http import HttpResponse, JsonResponse
from django.urls import path
from stock.models import Product, Tag


def records(request):
    products = {
        product.name: {
            'stock': product.stock,
            'tags': [tag.name for tag in product.tags.all()],
            'variants': [f'{each.size} {each.price}' for each in product.variant_set.all()],
        }
        for product in Product.objects.all()
    }
    return JsonResponse({'products': products, 'posts': posts})


urlpatterns = [
    path('admin/', admin.site.urls),
    path('records', records),
    path('favicon.ico', lambda request: HttpResponse(status=204)),
]

call_command('migrate', run_syncdb=True, verbosity=0)
User.objects.create_superuser('admin', password='admin')
tags = [Tag.objects.create(name=name) for name in ['Indoor', 'Outdoor', 'Shade']]
for name, stock in [('Fern', 4), ('Ivy', 9), ('Palm', 2)]:
    Product.objects.create(name=name, stock=stock).tags.set(tags[:1])
call_command('runserver', f'127.0.0.1:{port}', use_reloader=False)
