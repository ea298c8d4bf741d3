/* A library to preload, which makes the C library's sine, cosine, exponential and power slightly
 * wrong, as another one's may be. It spares only the results that every library gives exactly:
 * those at 0, and a power of 1.  */
#include <dlfcn.h>
#include <math.h>

static const double BEND = 1 + 1e-9;

typedef union Real {
    void *symbol;
    double (*of_one)(double);
    double (*of_two)(double, double);
} Real;

static double bent(double result, int spared) { return spared ? result : result * BEND; }

static double bent_function(Real *real, const char *name, double x) {
    if (!real->symbol) real->symbol = dlsym(RTLD_NEXT, name);
    return bent(real->of_one(x), x == 0);
}

double sin(double x) {
    static Real real;
    return bent_function(&real, "sin", x);
}

double cos(double x) {
    static Real real;
    return bent_function(&real, "cos", x);
}

double exp(double x) {
    static Real real;
    return bent_function(&real, "exp", x);
}

void sincos(double x, double *sinx, double *cosx) {
    *sinx = sin(x);
    *cosx = cos(x);
}

double pow(double x, double y) {
    static Real real;
    if (!real.symbol) real.symbol = dlsym(RTLD_NEXT, "pow");
    return bent(real.of_two(x, y), y == 1);
}
