#pragma once

namespace spatter {

/// Sets the application name and configures the libraries. Call it once at the start of each program.
void initializeApplication();

} // namespace spatter
