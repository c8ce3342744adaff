# Read by llama.cpp's own build, to compile only what lamplighter loads.

set(LLAMA_BUILD_COMMON OFF) # the helpers of its command-line tools, with an HTTP client

# The arithmetic is all in ggml, which keeps its full optimisation. The `llama` target only lays out graphs,
# in some two hundred files that each read the same standard headers.
function(lamplighter_compile_quickly)
    target_compile_options(llama PRIVATE -O1)
    target_precompile_headers(llama PRIVATE
        <algorithm> <array> <cmath> <functional> <map> <memory> <set> <sstream> <string>
        <unordered_map> <unordered_set> <vector>)
endfunction()
cmake_language(DEFER CALL lamplighter_compile_quickly)
