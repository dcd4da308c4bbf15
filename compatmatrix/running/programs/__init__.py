"""What the user's own Python runs. It must suit Python 3.6, and may import only the standard library and a framework.

`main.py` is the program. Each `with_NAME.py` is its part for the framework that is imported as NAME, and has:

    prepare()                                      Optional. Is called before the framework is imported.
    built_for(framework)                           The vendor whose GPUs the build is for: "any", or "" for none.
    gpus(framework)                                One device of each model that it can use, by the model's name.
    product(framework, device, left, right)        Operands and results are nested lists, and device None is the CPU.
    convolution(framework, device, images, filters)    Channels come first, and nothing is padded.
    NEEDS_GPU                                      Optional. True if it has no code for the CPU.

A part with no `gpus` is only imported.
"""
