library_sources += files('kiku-classic.c')

# Only this file is built for more than the plain processor, and kiku-classic.c asks before using it.
instruction_sets = { 'portable': cc.get_supported_arguments('-Wno-psabi') }
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += { 'avx2': ['-mavx2', '-DKIKU_AVX2'] }
endif

foreach name, arguments : instruction_sets
  library_parts += static_library('kiku-descent-' + name, 'kiku-descent.c',
    c_args: arguments,
    dependencies: gio_dep,
    include_directories: includes,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
endforeach
