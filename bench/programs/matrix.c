#include "../twin.h"

constexpr int N = 120;
constexpr int POWERS = 150;
typedef double Matrix[N][N];

static void multiply(Matrix p, Matrix q, Matrix product) {
  for (int i = 0; i < N; i++) {
    for (int j = 0; j < N; j++) {
      double sum = 0;
      for (int k = 0; k < N; k++) {
        sum += p[i][k] * q[k][j];
      }
      product[i][j] = sum;
    }
  }
}

int main() {
  static Matrix a, b, c;
  for (int i = 0; i < N; i++) {
    double weight = 0;
    for (int j = 0; j < N; j++) {
      a[i][j] = random_below(100);
      weight += a[i][j];
    }
    for (int j = 0; j < N; j++) {
      a[i][j] /= weight;
    }
    b[i][i] = 1;
  }
  for (int power = 0; power < POWERS; power += 2) {
    multiply(a, b, c);
    multiply(a, c, b);
  }
  printf("%.0f %.0f\n", floor(b[0][0] * 1e9), floor(b[N - 1][N - 1] * 1e9));
}
