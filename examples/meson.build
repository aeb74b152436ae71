tour = executable('tour', 'tour.c', dependencies: libkiku_dep)
