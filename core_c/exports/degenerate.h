/* What the pairing of single points needs beside exports/pairing_group.h. The hyperelliptic loops
 * take any class of the Jacobian, so the state made here may go to `pairing` although it is no
 * member.
 */
#pragma once

#include "curve/jacobian/divisor.h"
#include "exports/group.h"

/* x, y -> the class of that point minus the point at infinity */
EXPORT(point_degenerate) {
  fe x;
  fe y;
  if (!fe_from_bytes(&x, in) || !fe_from_bytes(&y, in + FE_BYTES)) {
    return STATUS_NOT_REDUCED;
  }
  point p;
  point_from_xy(&p, &x, &y);
  return point_is_on_curve(&p) ? give_point(out, &p) : STATUS_NOT_ON_CURVE;
}
