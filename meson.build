project('kiku', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.kikusudoku.Kiku'
api_name = 'kiku-1'

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
jansson_dep = dependency('jansson', version: '>= 2.14', include_type: 'system')
text_deps = [
  dependency('pangocairo', version: '>= 1.50', include_type: 'system'),
  dependency('harfbuzz', include_type: 'system'),
]
qrencode_dep = dependency('libqrencode', version: '>= 4.0', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  cc.get_supported_arguments(
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave their optional fields out.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  # The oldest versions supported. Naming them also silences later deprecations.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="Kiku"',
  language: 'c',
)

library_dir = get_option('prefix') / get_option('libdir')
schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('SCHEMADIR', schema_dir)
configure_file(output: 'config.h', configuration: config)

includes = include_directories('.', 'src')

subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('examples')
  subdir('tests')
endif
