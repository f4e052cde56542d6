// Weighted reservoir sampling (Chao, 1982): picks one of a stream of candidates, with a probability in proportion to
// its weight. One random number serves, since it is rescaled after each choice.
struct DrReservoir {
  float u;
  float weightSum;
};

// Whether the new candidate replaces the selected one.
bool drReservoirUpdate(inout DrReservoir reservoir, float weight) {
  const float DR_BELOW_ONE = .999999;
  reservoir.weightSum += weight;
  float probability = weight / max(reservoir.weightSum, 1e-20), rest = 1. - probability;
  bool isSelected = weight > 0. && reservoir.u >= rest;
  reservoir.u = min(isSelected ? (reservoir.u - rest) / probability : reservoir.u / max(rest, 1e-20), DR_BELOW_ONE);
  return isSelected;
}

// The weight of a candidate that is a colour.
float drAverage(vec3 color) { return (color.r + color.g + color.b) / 3.; }

// An estimate of the sum of all the candidates: the selected one over its probability.
vec3 drReservoirEstimate(DrReservoir reservoir, vec3 selected) {
  return selected * (reservoir.weightSum / max(drAverage(selected), 1e-20));
}
