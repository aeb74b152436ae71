/* Solving as a person does. */

#pragma once
