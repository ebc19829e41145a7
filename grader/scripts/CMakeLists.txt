astarlab_python_tests(class exports gradebooks overview command cluster term)
