// The processor for ec_t97 behind seven pins, as no package has 1,944 for its own ports.
// While shift is high, each clock takes in one bit of the points, the lowest of px first, and puts
// out one bit of the value, the lowest first. Otherwise a clock with done high loads the value.
module kwon_serial (
  input wire clk, reset, start, shift, serial_in,
  output wire done, serial_out
);
  reg [775:0] points;
  reg [1163:0] result;
  wire [1163:0] value;

  kwon processor (.clk(clk), .reset(reset), .start(start), .px(points[193:0]), .py(points[387:194]),
      .qx(points[581:388]), .qy(points[775:582]), .done(done), .value(value));

  assign serial_out = result[0];

  always @(posedge clk)
    if (shift) begin
      points <= {serial_in, points[775:1]};
      result <= result >> 1;
    end else if (done) result <= value;
endmodule
